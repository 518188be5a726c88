<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wardsql</groupId>
    <artifactId>features</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>feature-derby</artifactId>
  <packaging>pom</packaging>
  <description>Apache Derby, and the sample database.</description>

  <properties>
    <plugin>derby</plugin>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>engine-derby</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>derby</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
