package dev.plumbline.cli.audit;

import dev.plumbline.cli.CouldNotRun;
import dev.plumbline.cli.DataOption;
import dev.plumbline.cli.LocalTools;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.output.ProgressLine;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.pipeline.CrawlSteps;
import dev.plumbline.core.pipeline.Finalizer;
import dev.plumbline.core.pipeline.Progress;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.embedded.StoreFailure;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs one audit's steps on the in-process queue, and shows its progress. */
record Crawler(Workspace workspace, Network network, DataOption data) {
    private static final int POLL_MILLIS = 200;

    /** {@code begin} sends the first steps. */
    Report run(
            String id, AuditSettings settings, Map<String, String> headers, @Nullable Report baseline, Runnable begin) {
        try (LocalTools local = LocalTools.forStages(settings.stages())) {
            return run(id, steps(settings, headers, local.tools()), baseline, begin);
        }
    }

    private CrawlSteps steps(AuditSettings settings, Map<String, String> headers, StageTools tools) {
        String folder = settings.trust().folder();
        Fetcher fetcher = folder == null
                ? network.fetcher()
                : new FolderFetcher(new Folder(Path.of(folder), settings.startUrl()), network.fetcher());
        return new CrawlSteps(
                workspace.backend(), Network.polite(fetcher, workspace), Network.identity(headers), tools);
    }

    private Report run(String id, CrawlSteps steps, @Nullable Report baseline, Runnable begin) {
        CompletableFuture<Report> published = new CompletableFuture<>();
        workspace
                .queue()
                .deliverTo(
                        step -> {
                            if (step.kind() == Step.Kind.FINALIZE)
                                new Finalizer(workspace.backend())
                                        .run(step, baseline)
                                        .ifPresent(published::complete);
                            else steps.run(step);
                        },
                        (_, problem) -> published.completeExceptionally(problem));
        String howToResume = "Nothing is lost: plumbline resume " + id + data.asArguments() + " finishes the audit.";
        Thread onInterrupt = new Thread(() -> {
            workspace.queue().close();
            System.err.println("\n" + howToResume);
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try (ProgressLine line = new ProgressLine()) {
            begin.run();
            return await(id, published, line);
        } catch (StoreFailure full) {
            throw new CouldNotRun(
                    full.getMessage() + (workspace.audits().state(id).isPresent() ? " " + howToResume : ""));
        } finally {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    private Report await(String id, CompletableFuture<Report> published, ProgressLine line) {
        while (true) {
            try {
                return published.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                // Another process may have finished or deleted the audit.
                AuditState state = workspace
                        .audits()
                        .state(id)
                        .orElseThrow(() -> new CouldNotRun("The audit was deleted while it ran."));
                if (state.status().isFinal()) return workspace.report(id);
                line.update(() ->
                        workspace.audits().progress(id).map(Crawler::describe).orElse(""));
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) throw error;
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CouldNotRun("The audit was interrupted.");
            }
        }
    }

    private static String describe(Progress progress) {
        return switch (progress.phase()) {
            case ROBOTS -> "Reading robots.txt";
            case PAGES -> "Pages read: " + progress.pages() + ", waiting: " + progress.waiting();
            case LINKS -> "Pages read: " + progress.pages() + ", links checked: " + progress.linksChecked();
            case REPORT -> "Running the checks";
        };
    }
}
