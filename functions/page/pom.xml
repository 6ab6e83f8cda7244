<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline-functions</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>plumbline-page-function</artifactId>
  <description>Fetches and parses one URL at a time.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <filters combine.children="append">
            <!-- Only the finalizer runs checks. -->
            <filter>
              <artifact>dev.plumbline:plumbline-core</artifact>
              <excludes>
                <exclude>dev/plumbline/core/checks/*/**</exclude>
                <exclude>META-INF/services/*.Check</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
