<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth-modules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>plinth-multi-database</artifactId>

  <properties>
    <plinth.main>dev.plinth.multi.database.Main</plinth.main>
  </properties>

  <!-- The plugin.json files in src/main/resources hide those of these SDKs, so a run needs only the plugin that it uses. -->
  <dependencies>
    <dependency>
      <groupId>${project.groupId}</groupId>
      <artifactId>plinth-aws-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>${project.groupId}</groupId>
      <artifactId>plinth-digitalocean-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>${project.groupId}</groupId>
      <artifactId>plinth-kubernetes-common</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
