package dev.plumbline.core.site;

import dev.plumbline.core.url.Url;
import java.util.regex.Pattern;

/** Tells from the text of an address alone that only its author's machine or network can reach it. */
public final class LocalHosts {
    private static final Pattern PRIVATE_ADDRESS = Pattern.compile(
            "(?:10|0|192\\.168|169\\.254|172\\.(?:1[6-9]|2\\d|3[01]))\\..*|\\[(?:::|f[cd]\\w\\w:.*|fe80:.*)]");

    private LocalHosts() {}

    public static boolean names(Url url) {
        String host = url.host();
        if (isLoopback(url) || host.endsWith(".local")) return true;
        return url.hasIpHost() && PRIVATE_ADDRESS.matcher(host).matches();
    }

    public static boolean isLoopback(Url url) {
        String host = url.host();
        return host.equals("localhost")
                || host.endsWith(".localhost")
                || host.equals("[::1]")
                || (host.startsWith("127.") && url.hasIpHost());
    }
}
