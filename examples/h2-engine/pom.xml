<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>h2-engine</artifactId>
  <version>1.0.0</version>
  <description>H2 databases in files.</description>

  <properties>
    <wardsql.version>0.1.0-SNAPSHOT</wardsql.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>api</artifactId>
      <version>${wardsql.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>engine-jdbc</artifactId>
      <version>${wardsql.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>2.5.252</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>sql</artifactId>
      <version>${wardsql.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>wardsql</groupId>
      <artifactId>engine-contract</artifactId>
      <version>${wardsql.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.2.1</version>
        <extensions>true</extensions>
        <configuration>
          <!-- The driver goes inside the bundle. Its optional parts need libraries that are left out. -->
          <bnd><![CDATA[
            -includeresource: @h2-[0-9.]*.jar!/org/*
            Import-Package: wardsql.*, javax.(sql|naming|management|net|crypto|xml).*;resolution:=optional, !*
          ]]></bnd>
        </configuration>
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
</project>
