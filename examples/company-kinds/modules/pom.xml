<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth-modules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <groupId>com.acme</groupId>
  <artifactId>acme-modules</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <modules>
    <!-- generated:modules -->
    <module>kubernetes/team-settings</module>
    <!-- /generated:modules -->
  </modules>
</project>
