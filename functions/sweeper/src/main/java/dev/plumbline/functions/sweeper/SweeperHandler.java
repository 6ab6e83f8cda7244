package dev.plumbline.functions.sweeper;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Priming;
import dev.plumbline.aws.Telemetry;
import dev.plumbline.hosted.HostedService;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;

/** Restarts quiet audits, ends late ones, settles credits, starts scheduled runs and erases what has expired. Its event carries nothing. */
public final class SweeperHandler implements RequestStreamHandler {
    private final Deployment deployment = Priming.start(() -> {});
    private final HostedService service = new HostedService(deployment, false);

    @Override
    public void handleRequest(InputStream event, OutputStream answer, Context context) {
        service.current().sweep();
        deployment.telemetry().count(Telemetry.Metric.SWEEPS, "sweep", Map.of());
    }
}
