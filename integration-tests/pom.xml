<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wardsql</groupId>
    <artifactId>wardsql</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>integration-tests</artifactId>
  <description>Tests of the built product. They run in the verify phase.</description>
  <packaging>pom</packaging>

  <modules>
    <module>engine-contract</module>
    <module>fixtures</module>
    <module>window-probe</module>
    <module>platform</module>
    <module>product</module>
  </modules>

  <properties>
    <checkout>${project.basedir}/../..</checkout>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <checkout>${checkout}</checkout>
            <fixtures>${checkout}/integration-tests/fixtures/target/fixtures-${project.version}.jar</fixtures>
            <probe>${checkout}/integration-tests/window-probe/target/window-probe-${project.version}.jar</probe>
            <derby.stream.error.file>${project.build.directory}/derby.log</derby.stream.error.file>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
