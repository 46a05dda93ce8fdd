<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hotgraft</groupId>
    <artifactId>hotgraft</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>
  <name>Hotgraft bundles</name>

  <modules>
    <module>platform</module>
    <module>owners</module>
    <module>memory</module>
    <module>symbols</module>
    <module>hooks</module>
    <module>frame</module>
    <module>values</module>
    <module>settings</module>
    <module>mods</module>
    <module>input</module>
    <module>overlay</module>
    <module>shell</module>
    <module>inspector</module>
    <module>explorer</module>
    <module>opengl</module>
    <module>sdl2</module>
    <module>x11</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.hotgraft</groupId>
      <artifactId>spi</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.gogo.runtime</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <extensions>true</extensions>
      </plugin>
    </plugins>
  </build>
</project>
