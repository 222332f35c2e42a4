<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>acme-modules</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>acme-kubernetes-team-settings</artifactId>

  <properties>
    <plinth.main>acme.kubernetes.teamsettings.Main</plinth.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-kubernetes-common</artifactId>
      <version>${plinth.version}</version>
    </dependency>
  </dependencies>
</project>
