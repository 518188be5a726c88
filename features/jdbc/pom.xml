<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wardsql</groupId>
    <artifactId>features</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>feature-jdbc</artifactId>
  <packaging>pom</packaging>
  <description>Any database, through a JDBC driver that you supply. Standard SQL only.</description>

  <properties>
    <plugin>jdbc</plugin>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>engine-generic</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
