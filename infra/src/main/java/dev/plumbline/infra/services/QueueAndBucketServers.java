package dev.plumbline.infra.services;

import com.adobe.testing.s3mock.S3MockApplication;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.apache.catalina.connector.Connector;
import org.elasticmq.rest.sqs.SQSRestServerBuilder;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.builder.SpringApplicationBuilder;

/** Serves ElasticMQ and S3Mock on loopback, prints their ports, and ends when its input does. */
public final class QueueAndBucketServers {
    private static final String LOOPBACK = "127.0.0.1";

    private QueueAndBucketServers() {}

    public static void main(String[] args) throws IOException {
        CompletableFuture<Integer> sqs = CompletableFuture.supplyAsync(QueueAndBucketServers::elasticMq);
        int s3 = s3Mock();
        System.out.println("ports " + sqs.join() + " " + s3);
        System.in.readAllBytes();
        System.exit(0);
    }

    private static int elasticMq() {
        return SQSRestServerBuilder.withInterface(LOOPBACK)
                .withDynamicPort()
                .start()
                .waitUntilStarted()
                .localAddress()
                .getPort();
    }

    private static int s3Mock() {
        System.setProperty("org.springframework.boot.logging.LoggingSystem", "none");
        java.util.logging.LogManager.getLogManager().reset();
        // S3Mock adds a connector of its own, which server.address does not reach.
        BeanPostProcessor onLoopback = new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                if (bean instanceof Connector connector) connector.setProperty("address", LOOPBACK);
                return bean;
            }
        };
        return new SpringApplicationBuilder(S3MockApplication.class)
                .initializers(context -> context.getBeanFactory().addBeanPostProcessor(onLoopback))
                .run(
                        "--server.address=" + LOOPBACK,
                        "--server.port=0",
                        "--http.port=0",
                        "--server.ssl.enabled=false",
                        "--server.shutdown=immediate",
                        "--spring.main.banner-mode=off")
                .getEnvironment()
                .getRequiredProperty("local.server.port", Integer.class);
    }
}
