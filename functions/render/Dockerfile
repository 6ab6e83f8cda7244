# The render function. infra/deploy --render builds it from the root of the checkout, after the jars.
FROM eclipse-temurin:25-jre AS java

FROM debian:stable-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates chromium fonts-liberation fonts-noto-cjk nodejs \
 && rm -rf /var/lib/apt/lists/*
COPY --from=java /opt/java/openjdk /opt/java
COPY infra/target/lambda-runtime /var/runtime
COPY functions/render/target/function.jar /var/task/lib/
ENV HOME=/tmp PLUMBLINE_CHROMIUM=/usr/bin/chromium
WORKDIR /var/task
ENTRYPOINT ["/opt/java/bin/java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx768m", "-Dplaywright.nodejs.path=/usr/bin/node", \
  "--enable-native-access=ALL-UNNAMED", "--add-opens=java.base/java.util=ALL-UNNAMED", \
  "-cp", "/var/runtime/*:/var/task/lib/*", "com.amazonaws.services.lambda.runtime.api.client.AWSLambda"]
