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

  <artifactId>errand-auth</artifactId>
  <description>Auth schemes</description>

  <dependencies>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-kernel</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-fixtures</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-transport-http</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
