package dev.plumbline.core.stage;

import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.url.Url;

/** A browser with no network of its own. */
public interface Renderer {

    /** A page that has been fetched already, and the only way to anything else. */
    record Job(Url url, Exchange.Answered page, Conduct conduct, String userAgent, Subresources network) {}

    int chromeVersion();

    /** Whatever the page does to the browser costs this snapshot alone. */
    Snapshot render(Job job);
}
