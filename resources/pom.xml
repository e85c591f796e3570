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

  <build>
    <plugins>
      <plugin>
        <!-- JavaFX takes NAME.bss for NAME.css, and reads it much sooner. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="compile-sheet">
                  <attribute name="name"/>
                  <sequential>
                    <java classname="com.sun.javafx.css.parser.Css2Bin" failonerror="true">
                      <arg file="${project.build.outputDirectory}/cufscope/resources/styles/@{name}.css"/>
                    </java>
                  </sequential>
                </macrodef>
                <compile-sheet name="light"/>
                <compile-sheet name="dark"/>
                <compile-sheet name="common"/>
                <compile-sheet name="shell"/>
                <compile-sheet name="source"/>
                <compile-sheet name="views"/>
                <compile-sheet name="gpu"/>
              </target>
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
</project>
