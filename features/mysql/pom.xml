<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wardsql</groupId>
    <artifactId>features</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>feature-mysql</artifactId>
  <packaging>pom</packaging>
  <description>MySQL and MariaDB.</description>

  <properties>
    <plugin>mysql</plugin>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>engine-mysql</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mariadb.jdbc</groupId>
      <artifactId>mariadb-java-client</artifactId>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
