package dev.plumbline.aws;

import dev.plumbline.core.base.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes log events as lines of JSON. CloudWatch makes a metric of each one that is in its embedded metric format. */
public final class Telemetry {
    private static final int TRACE_CHARACTERS = 4_000;

    private final String stack;
    private final InstantSource clock;
    private final Consumer<String> log;

    /** What the template's alarms and dashboard count. */
    public enum Metric {
        FAILURES("Failures"),
        SWEEPS("Sweeps"),
        AUDITS_FINISHED("AuditsFinished");

        public final String metricName;

        Metric(String metricName) {
            this.metricName = metricName;
        }
    }

    public Telemetry(String stack, InstantSource clock, Consumer<String> log) {
        this.stack = stack;
        this.clock = clock;
        this.log = log;
    }

    /** The fields may hold an audit's key, but never its id, its address or its headers. */
    public void info(String event, Map<String, ?> fields) {
        log.accept(Json.write(line("INFO", event, fields)));
    }

    public void count(Metric metric, String event, Map<String, ?> fields) {
        log.accept(Json.write(counted(metric, line("INFO", event, fields))));
    }

    public void failure(String event, Map<String, ?> fields, Throwable cause) {
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        Map<String, Object> line = line("ERROR", event, fields);
        line.put(
                "cause",
                trace.getBuffer().substring(0, Math.min(trace.getBuffer().length(), TRACE_CHARACTERS)));
        log.accept(Json.write(counted(Metric.FAILURES, line)));
    }

    private Map<String, Object> line(String level, String event, Map<String, ?> fields) {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("timestamp", clock.instant().toString());
        line.put("level", level);
        line.put("event", event);
        line.putAll(fields);
        return line;
    }

    private Map<String, Object> counted(Metric metric, Map<String, Object> line) {
        Map<String, Object> directive = Map.of(
                "Namespace", "Plumbline",
                "Dimensions", List.of(List.of("Stack")),
                "Metrics", List.of(Map.of("Name", metric.metricName, "Unit", "Count")));
        line.put("_aws", Map.of("Timestamp", clock.millis(), "CloudWatchMetrics", List.of(directive)));
        line.put("Stack", stack);
        line.put(metric.metricName, 1);
        return line;
    }
}
