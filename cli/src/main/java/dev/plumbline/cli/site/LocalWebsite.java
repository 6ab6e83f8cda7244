package dev.plumbline.cli.site;

import dev.plumbline.cli.LocalTools;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.Workspace;
import dev.plumbline.core.url.Url;
import dev.plumbline.render.Chromium;
import dev.plumbline.service.Service;
import dev.plumbline.service.config.Mailer;
import dev.plumbline.service.config.Ports;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.config.TxtRecords;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The website's service over a data folder. */
final class LocalWebsite {
    private LocalWebsite() {}

    /** The settings come from the environment. The two secrets are otherwise made once and kept in the data folder. */
    static ServiceSettings settings(Workspace workspace, Url address, Function<String, @Nullable String> environment) {
        return ServiceSettings.read(
                name -> {
                    String stated = environment.apply(name);
                    if (name.equals("PLUMBLINE_BASE_URL")) return address.toString();
                    return stated == null && (name.equals("PLUMBLINE_SECRET") || name.equals("PLUMBLINE_ADMIN_KEY"))
                            ? workspace.secret(name)
                            : stated;
                },
                true,
                new ServiceSettings.Offers(
                        Chromium.Setup.find(environment).isPresent(), true, LocalTools.modelNames(environment)));
    }

    static Service service(Workspace workspace, Network network, ServiceSettings settings) {
        Mailer printer =
                mail -> System.out.println("Mail to " + mail.to() + ": " + mail.subject() + "\n" + mail.text());
        return new Service(
                workspace.backend(),
                Network.polite(network.fetcher(), workspace),
                network.guard(),
                settings,
                new Ports(printer, null, TxtRecords.SYSTEM, LocalWebsite::log));
    }

    static void log(Throwable failure) {
        failure.printStackTrace(System.err);
    }
}
