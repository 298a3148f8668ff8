<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.errand</groupId>
    <artifactId>errand</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>errand-plugins</artifactId>
  <description>Every adapter beside the core ones</description>
  <packaging>pom</packaging>

  <modules>
    <module>builtin/workspace</module>
    <module>builtin/data-files</module>
    <module>builtin/dynamic-variables</module>
    <module>builtin/auth</module>
    <module>builtin/openapi</module>
    <module>builtin/authoring</module>
    <module>builtin/checks</module>
    <module>builtin/graphql-subscriptions</module>
    <module>builtin/mcp</module>
    <module>builtin/postman</module>
    <module>builtin/scenarios</module>
    <module>builtin/reports-html</module>
    <module>builtin/recap</module>
    <module>sdk/support</module>
    <module>sdk/json-path</module>
    <module>sdk/contract</module>
    <module>sdk/conversation</module>
    <module>sdk/json-schema</module>
    <module>sdk/network</module>
    <module>sdk/checks</module>
    <module>sdk/test-kit</module>
    <module>sdk/fixtures</module>
    <module>optional</module>
    <module>examples/tap-reporter</module>
    <module>examples/jdk-engine</module>
  </modules>
</project>
