<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>cufscope</groupId>
    <artifactId>cufscope</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cufscope-resources</artifactId>
  <description>Stylesheets, icons, examples, lessons and recorded GPU captures</description>

  <properties>
    <java.command>java</java.command>
    <compile.sheet>-cp %classpath com.sun.javafx.css.parser.Css2Bin</compile.sheet>
  </properties>

  <build>
    <plugins>
      <plugin>
        <!-- JavaFX takes NAME.bss for NAME.css, and reads it much sooner. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.command}</executable>
          <includePluginDependencies>true</includePluginDependencies>
          <workingDirectory>${project.build.outputDirectory}/cufscope/resources/styles</workingDirectory>
        </configuration>
        <executions>
          <execution>
            <id>compile-light-sheet</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>${compile.sheet} light.css</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>compile-dark-sheet</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>${compile.sheet} dark.css</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>compile-window-sheet</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>${compile.sheet} window.css</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>compile-gpu-sheet</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>${compile.sheet} gpu.css</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>compile-run-sheet</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>${compile.sheet} run.css</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>compile-threads-sheet</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>${compile.sheet} threads.css</commandlineArgs>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>org.openjfx</groupId>
            <artifactId>javafx-graphics</artifactId>
            <version>${javafx.version}</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- No toolchain is selected then, and the java on the path may be older. -->
      <id>maven-on-25</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <java.command>${java.home}/bin/java</java.command>
      </properties>
    </profile>
  </profiles>
</project>
