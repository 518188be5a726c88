<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wardsql</groupId>
    <artifactId>wardsql</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>features</artifactId>
  <packaging>pom</packaging>
  <description>Named sets of bundles. Each that has a plugin.properties builds to an installable archive.</description>

  <modules>
    <module>base</module>
    <module>window</module>
    <module>derby</module>
    <module>postgresql</module>
    <module>sqlite</module>
    <module>mysql</module>
    <module>duckdb</module>
    <module>jdbc</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <profiles>
    <profile>
      <id>archive</id>
      <activation>
        <file>
          <exists>${basedir}/plugin.properties</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>${plugin}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <recompressZippedFiles>false</recompressZippedFiles>
                  <descriptors>
                    <descriptor>${project.basedir}/../archive.xml</descriptor>
                  </descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
