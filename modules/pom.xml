<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>plinth-modules</artifactId>
  <packaging>pom</packaging>
  <description>The parent of every kind and of each provider's shared code.</description>

  <modules>
    <!-- generated:modules -->
    <module>aws/common</module>
    <module>aws/landing-zone</module>
    <module>aws/s3-bucket</module>
    <module>digitalocean/common</module>
    <module>digitalocean/kubernetes-cluster</module>
    <module>digitalocean/kubernetes-node-pool</module>
    <module>digitalocean/vpc</module>
    <module>kubernetes/cdi</module>
    <module>kubernetes/cert-manager</module>
    <module>kubernetes/common</module>
    <module>kubernetes/helm-release</module>
    <module>kubernetes/hostpath-provisioner</module>
    <module>kubernetes/kubevirt</module>
    <module>kubernetes/manifest</module>
    <module>kubernetes/multus</module>
    <module>kubernetes/namespace</module>
    <module>kubernetes/prometheus</module>
    <module>kubernetes/rook-ceph-cluster</module>
    <module>kubernetes/rook-ceph-operator</module>
    <module>multi/database</module>
    <!-- /generated:modules -->
  </modules>

  <properties>
    <plinth.libFromJar>../../../../target/lib/</plinth.libFromJar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>target/plinth/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>add-generated</id>
            <phase>generate-sources</phase>
            <goals><goal>add-source</goal></goals>
            <configuration>
              <sources>
                <source>target/plinth/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>kind</id>
      <activation>
        <file>
          <exists>${basedir}/Pulumi.yaml</exists>
        </file>
      </activation>
      <properties>
        <plinth.runnable>true</plinth.runnable>
      </properties>
      <build>
        <finalName>module</finalName>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
