FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends default-jdk-headless maven
WORKDIR /build
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q package -Dmaven.test.skip=true

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends default-jre-headless curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data magicboard \
    && install -d -m 700 -o magicboard -g magicboard /data
COPY --from=build /build/target/magicboard.jar /app/magicboard.jar
USER 10001:10001
ENV LANG=C.UTF-8 MAGICBOARD_DATA=/data MAGICBOARD_PORT=7070
VOLUME /data
EXPOSE 7070
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD curl -fsS --noproxy '*' "http://127.0.0.1:$MAGICBOARD_PORT/healthz" || exit 1
# SQLite's library is unpacked for a moment into /tmp, which must be writable and not noexec.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/magicboard.jar"]
