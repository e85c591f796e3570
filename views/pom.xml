<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>cufscope</groupId>
    <artifactId>cufscope</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cufscope-views</artifactId>
  <description>The window's views and their view models</description>

  <properties>
    <ikonli.version>12.4.0</ikonli.version>
    <!-- Clicks, typing and snapshots work with no display. -->
    <test.jvm.options>--enable-native-access=ALL-UNNAMED -Dglass.platform=headless -Dprism.order=sw -Dtestfx.robot=glass -Djava.awt.headless=true</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>cufscope</groupId>
      <artifactId>cufscope-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>cufscope</groupId>
      <artifactId>cufscope-gpu</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>cufscope</groupId>
      <artifactId>cufscope-resources</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.fxmisc.richtext</groupId>
      <artifactId>richtextfx</artifactId>
      <version>0.11.7</version>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
      <version>11.2.3</version>
      <exclusions>
        <exclusion>
          <groupId>org.openjfx</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-javafx</artifactId>
      <version>${ikonli.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.openjfx</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-feather-pack</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
