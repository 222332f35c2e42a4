<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>plinth-generator</artifactId>
  <description>The protoc plugin that writes everything of a module but its logic.</description>

  <properties>
    <plinth.runnable>true</plinth.runnable>
    <plinth.main>dev.plinth.generator.Plugin</plinth.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-runtime</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>generator</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- Projects with kinds of their own unpack these to import them. -->
      <resource>
        <directory>../proto</directory>
        <targetPath>proto</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- It is runnable, but other projects depend on it too. -->
    <profile>
      <id>documented</id>
      <properties>
        <plinth.undocumented>false</plinth.undocumented>
      </properties>
    </profile>
  </profiles>
</project>
