<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.errand</groupId>
    <artifactId>errand-optional</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>errand-http3</artifactId>
  <description>Sends HTTP/3 requests</description>

  <properties>
    <plugin.id>http3</plugin.id>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.errand</groupId>
      <artifactId>errand-network</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http3</artifactId>
    </dependency>
  </dependencies>
</project>
