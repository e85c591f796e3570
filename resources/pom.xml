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
</project>
