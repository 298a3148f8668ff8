<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.errand</groupId>
    <artifactId>errand</artifactId>
    <version>1.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>errand-conversation</artifactId>
  <description>Steps, message patterns and message scripts, bundled by the optional plugins</description>

  <dependencies>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-kernel</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-json-path</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
