<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="magicboard" level="INFO"/>
  <!-- What these would report is thrown as well, and explained where it is caught. -->
  <logger name="io.javalin" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <logger name="org.sqlite.SQLiteJDBCLoader" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
