package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.visit.Visit;

@AutoService(Check.class)
public final class AiPaymentRequired extends Check {

    public AiPaymentRequired() {
        super(about("ai-payment-required", Category.AI_READINESS, Severity.NOTICE)
                .title("Pages that ask crawlers to pay")
                .why("Crawlers that do not pay get no content, so the page is missing from their answers.")
                .fix("Nothing, if that is your choice. Otherwise turn off pay-per-crawl at the CDN.")
                .evenWithoutPages()
                .unscored());
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        Response response = visit.response();
        if (response == null || response.status() != 402 || !address.isInternal()) return;
        response.headers().byName().keySet().stream()
                .filter(name -> name.startsWith("crawler-") || name.endsWith("payment-required"))
                .findFirst()
                .ifPresent(name -> findings.add(
                        visit.url(),
                        "It answers 402 with " + name + ": "
                                + response.headers().first(name) + "."));
    }
}
