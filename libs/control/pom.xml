<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hotgraft</groupId>
    <artifactId>libs</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>control</artifactId>
  <name>The control protocol</name>

  <dependencies>
    <dependency>
      <groupId>dev.hotgraft</groupId>
      <artifactId>files</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
