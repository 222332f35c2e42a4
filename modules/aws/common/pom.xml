<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth-modules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>plinth-aws-common</artifactId>
  <description>What the aws kinds share.</description>

  <dependencies>
    <dependency>
      <groupId>com.pulumi</groupId>
      <artifactId>aws</artifactId>
      <version>6.83.0</version>
      <exclusions>
        <exclusion>
          <groupId>com.pulumi</groupId>
          <artifactId>pulumi</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
