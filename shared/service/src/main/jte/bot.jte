@import dev.plumbline.core.audit.Conduct
@import dev.plumbline.core.audit.Limits
@import dev.plumbline.core.audit.Tier
@import dev.plumbline.core.base.Product
@import dev.plumbline.core.lease.Identity
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
@param Identity identity
!{var settings = view.settings();}
@template.layout.page(view = view, title = "PlumblineBot, our crawler, and how to control it", width = "narrow",
  description = "Who PlumblineBot is, how gently it crawls, what it stores, and how a site's operator can block it, slow it or have its copies erased.",
  content = @`
<div class="prose">
  <h1>${Product.BOT_TOKEN}</h1>
  <p class="lead">It visits a site when someone asks Plumbline to audit it, or to check a link that leads there. It does not roam the web.</p>
  <p class="callout">What we crawl is neither sold nor used to train models.</p>

  <h2>How to recognise it</h2>
  <pre class="wrapped">${identity.userAgent(Conduct.Device.MOBILE)}</pre>
  <p>A desktop variant ends the same way.
    @if(settings.fixedAddress() != null)
      Every request comes from <code>${settings.fixedAddress()}</code>.
    @else
      It has no fixed IP address.
    @endif
  </p>

  <h2>How to block or slow it</h2>
  <p>We read robots.txt before each crawl and every ${Limits.ROBOTS_LIFETIME.toMinutes()} minutes during one, and obey our own group or else <code>*</code>.</p>
  <div class="grid">
    <figure class="stack tight"><figcaption class="eyebrow">Keep it out</figcaption><pre>User-agent: ${Product.BOT_TOKEN}
Disallow: /</pre></figure>
    <figure class="stack tight"><figcaption class="eyebrow">Slow it down</figcaption><pre>User-agent: ${Product.BOT_TOKEN}
Crawl-delay: 5</pre></figure>
  </div>

  <h2>Controls for your site</h2>
  <p>Prove that you run a host, and you can stop a crawl at once, block or slow all later ones, and have what we stored erased. You need no account.</p>
  <form class="card stack" method="post" action="/bot">
    @template.part.token(view)
    @template.part.message(view)
    <div class="one-field">
      @template.part.input(view = view, name = "host", label = "Your host", example = "example.com", mode = "url", main = true)
      <button class="button">Open the controls</button>
    </div>
  </form>

  <h2>How it behaves</h2>
  <dl class="facts">
    <div><dt>At once</dt><dd>At most ${Limits.IN_FLIGHT} requests to an audited host, and ${Limits.THIRD_PARTY_IN_FLIGHT} to a host that is only linked to, over all audits together.</dd></div>
    <div><dt>Gaps</dt><dd>${Limits.GET_GAP_MILLIS} ms after a GET; ${Limits.LIGHT_GAP_MILLIS} ms after a HEAD, robots.txt or llms.txt. Crawl-delay lengthens them, up to ${Limits.MAX_CRAWL_DELAY_MILLIS / 1000} s.</dd></div>
    <div><dt>Under strain</dt><dd>A 429, or a 503 with Retry-After, pauses the whole host for up to ${Limits.MAX_PAUSE_MILLIS / 1000} s. We retry ${Limits.THROTTLED_RETRIES} times, and stop after ${Limits.FAILURES_IN_A_ROW} failures in a row. If robots.txt fails, we request nothing else.</dd></div>
    <div><dt>How much</dt><dd>${Tier.FREE.maxPages} pages and ${Tier.FREE.requests()} requests for a free audit, of which a domain gets at most ${settings.quotas().perDomainPerHour()} an hour; up to ${number(Tier.DEEP.maxPages)} pages for a deep one. We read ${Limits.PAGE_BYTES >> 20} MiB of a page and wait ${Limits.REQUEST_MILLIS / 1000} s for it.</dd></div>
    <div><dt>Besides pages</dt><dd>Sitemaps, llms.txt, the home page’s other protocol and www form, and one made-up path, <code>/plumbline-probe-…</code>, to see how a missing page is answered.</dd></div>
    <div><dt>Links to you</dt><dd>A link from an audited site gets one HEAD, and a GET if that fails. We read no robots.txt for that check; a block made above covers it.</dd></div>
    <div><dt>Never</dt><dd>It sends no form, keeps no cookie, signs in nowhere, and requests only public addresses on ports 80 and 443.</dd></div>
    <div><dt>Exceptions</dt><dd>Only someone who has proved control of a host can have it crawled faster, past its robots.txt, under another name or with a password.</dd></div>
  </dl>

  <h2>What we store</h2>
  <p>Each page’s HTML and response headers, without cookies, and the findings. Only the person who asked can see them, or someone to whom they gave a link.
    A free audit becomes unreachable after ${Limits.GUEST_RETENTION.toDays()} days and is then erased. A deep audit stays until its owner deletes it or you have it erased.</p>

  <h2>Contact</h2>
  @if(settings.contact() != null)
    <p>Write to <a href="mailto:${settings.contact()}">${settings.contact()}</a>. With a host and a time, we can tell you whether a request was ours.</p>
  @else
    <p>The people who run this copy of Plumbline have published no contact address. The controls above work without one.</p>
  @endif
</div>
`)
