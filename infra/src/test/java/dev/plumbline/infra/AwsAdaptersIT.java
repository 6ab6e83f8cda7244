package dev.plumbline.infra;

import dev.plumbline.aws.DynamoTable;
import dev.plumbline.aws.Environment;
import dev.plumbline.aws.S3Blobs;
import dev.plumbline.aws.SqsQueues;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Table;
import dev.plumbline.core.testing.QueueContract;
import dev.plumbline.core.testing.StoreContract;
import dev.plumbline.infra.emulator.StackResources;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.Stack;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The contracts that the embedded adapters also run. */
class AwsAdaptersIT {
    private static Backend backend;
    private static Environment environment;

    @BeforeAll
    static void createResources() {
        Services services = Checkout.services();
        Stack stack = Checkout.stack(Map.of());
        StackResources.create(stack, services);
        environment = new Environment(stack.functions().getFirst().variables());
        backend = new Backend(
                new DynamoTable(Services.clients(services.dynamoDb()).dynamoDb(), environment.require("TABLE_NAME")),
                new S3Blobs(Services.clients(services.s3()).s3(), environment.require("BUCKET_NAME")),
                new SqsQueues(
                        Services.clients(services.sqs()).sqs(),
                        SqsQueues.Urls.of(environment, "FREE"),
                        SqsQueues.Urls.of(environment, "PAID")),
                Time.SYSTEM);
    }

    @org.junit.jupiter.api.Nested
    class Store extends StoreContract {
        @Override
        protected Table table() {
            return backend.table();
        }

        @Override
        protected Blobs blobs() {
            return backend.blobs();
        }
    }

    @org.junit.jupiter.api.Nested
    class Queues extends QueueContract {
        @Override
        protected StepQueue queue() {
            return backend.queue();
        }

        @Override
        protected Step receive(Step like) {
            String url = SqsQueues.Urls.of(environment, like.free() ? "FREE" : "PAID")
                    .of(like.kind());
            try (SqsClient sqs = Services.clients(Checkout.services().sqs()).sqs()) {
                var message = sqs.receiveMessage(
                                receive -> receive.queueUrl(url).waitTimeSeconds(4))
                        .messages()
                        .getFirst();
                sqs.deleteMessage(delete -> delete.queueUrl(url).receiptHandle(message.receiptHandle()));
                return Step.fromJson(message.body());
            }
        }
    }
}
