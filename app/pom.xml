<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>cufscope</groupId>
    <artifactId>cufscope</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cufscope-app</artifactId>
  <description>Commands, wiring and report formats</description>

  <properties>
    <test.jvm.options>-Xmx2g --enable-native-access=ALL-UNNAMED -Dglass.platform=headless -Dprism.order=sw -Dtestfx.robot=glass -Djava.awt.headless=true</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>cufscope</groupId>
      <artifactId>cufscope-views</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>cufscope</groupId>
      <artifactId>cufscope-lsp</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Silences ArchUnit's logger. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/lib</outputDirectory>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <!-- target/lib is the whole class path. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <!-- JavaFX loads libraries that lie beside its jar at once. Those inside it, it hashes and copies at each start. -->
            <id>native-libraries</id>
            <phase>package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>javafx-graphics</includeArtifactIds>
              <includes>*.so</includes>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
