<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wardsql</groupId>
    <artifactId>wardsql</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>
  <description>One module per OSGi bundle. Dependencies are provided: a feature says what is installed.</description>

  <modules>
    <module>invocation</module>
    <module>api</module>
    <module>sql</module>
    <module>core</module>
    <module>policy</module>
    <module>keychain</module>
    <module>engine-jdbc</module>
    <module>engine-derby</module>
    <module>engine-postgresql</module>
    <module>engine-sqlite</module>
    <module>engine-mysql</module>
    <module>engine-duckdb</module>
    <module>engine-generic</module>
    <module>mcp</module>
    <module>mcp-stdio</module>
    <module>mcp-http</module>
    <module>tools-query</module>
    <module>tools-catalog</module>
    <module>tools-diagnosis</module>
    <module>plugins</module>
    <module>cli</module>
  </modules>

  <dependencies>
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
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <bnd><![CDATA[
            Bundle-SymbolicName: wardsql.${replacestring;${project.artifactId};-;.}
            Import-Package: !org.jspecify.annotations, *
            -noimportjava: true
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>bnd-process</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The bundles that plugins build on come with Javadoc. -->
      <id>checks</id>
      <properties>
        <maven.javadoc.skip>true</maven.javadoc.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
