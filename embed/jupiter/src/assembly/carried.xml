<?xml version="1.0" encoding="UTF-8"?>
<!-- The errand that this artifact carries, laid out as an install is. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>carried</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>../../plugins/optional/grpc/target/plugin</directory>
      <outputDirectory>plugins</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../../plugins/optional/websocket/target/plugin</directory>
      <outputDirectory>plugins</outputDirectory>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>../../cli/src/dist/THIRD-PARTY-NOTICES.md</source>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <scope>runtime</scope>
    </dependencySet>
  </dependencySets>
</assembly>
