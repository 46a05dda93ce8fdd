<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hotgraft</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gamemaker</artifactId>
  <name>Hotgraft GameMaker</name>

  <dependencies>
    <dependency>
      <groupId>dev.hotgraft</groupId>
      <artifactId>gamemaker-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hotgraft</groupId>
      <artifactId>binary</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hotgraft</groupId>
      <artifactId>crossing</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hotgraft</groupId>
      <artifactId>files</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>
</project>
