<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>plumbline-functions</artifactId>
  <packaging>pom</packaging>
  <description>The Lambda functions. Each is packaged as target/function.jar, which template.yaml names.</description>

  <modules>
    <module>robots</module>
    <module>page</module>
    <module>finalizer</module>
    <module>render</module>
    <module>document</module>
    <module>api</module>
    <module>sweeper</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>plumbline-aws</artifactId>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <createDependencyReducedPom>false</createDependencyReducedPom>
                <outputFile>${project.build.directory}/function.jar</outputFile>
                <transformers>
                  <!-- Checks and SDK parts are found by ServiceLoader. -->
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                </transformers>
                <filters>
                  <filter>
                    <artifact>*:*</artifact>
                    <excludes>
                      <exclude>META-INF/MANIFEST.MF</exclude>
                      <exclude>META-INF/DEPENDENCIES</exclude>
                      <exclude>META-INF/maven/**</exclude>
                      <!-- Lambda unpacks the jar, and a folder has no classes per Java release. -->
                      <exclude>META-INF/versions/**</exclude>
                      <exclude>module-info.class</exclude>
                    </excludes>
                  </filter>
                  <filter>
                    <artifact>com.github.luben:zstd-jni</artifact>
                    <!-- Only the systems that Lambda and the emulator run on. -->
                    <includes>
                      <include>com/**</include>
                      <include>linux/aarch64/**</include>
                      <include>linux/amd64/**</include>
                      <include>darwin/**</include>
                    </includes>
                  </filter>
                </filters>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
