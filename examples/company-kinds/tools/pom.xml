<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <!-- The parent fetches buf and protoc; this adds Plinth's generator and protos. -->
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth-protobuf-tools</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <groupId>com.acme</groupId>
  <artifactId>acme-tools</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-generator</artifactId>
      <version>${plinth.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>generator</id>
            <phase>initialize</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${plinth.tools}/generator</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>protos</id>
            <phase>initialize</phase>
            <goals><goal>unpack-dependencies</goal></goals>
            <configuration>
              <includeArtifactIds>plinth-generator</includeArtifactIds>
              <includes>proto/**</includes>
              <outputDirectory>${plinth.tools}</outputDirectory>
              <markersDirectory>${plinth.tools}/markers</markersDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
