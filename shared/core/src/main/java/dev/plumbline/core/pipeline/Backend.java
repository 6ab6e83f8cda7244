package dev.plumbline.core.pipeline;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.core.store.Table;

/** The adapters that the steps run on. */
public record Backend(Table table, Blobs blobs, StepQueue queue, Time time) {}
