@import dev.plumbline.core.audit.Limits
@import dev.plumbline.core.audit.Tier
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
!{var prices = view.settings().prices();}
@template.layout.page(view = view, title = "Audit your website for search and AI visibility",
  description = "A free audit in seconds: what keeps your pages out of search results, how to fix it, and which AI crawlers your robots.txt lets in.",
  content = @`
<div class="stack loose">
  <section class="hero">
    <div class="stack">
      <h1>See your site as search engines and AI crawlers do</h1>
      <p class="lead">Find what is wrong, how to fix it, and which line of robots.txt lets each crawler in or keeps it out.</p>
      <form class="stack tight" method="post" action="/">
        @template.part.token(view)
        <div class="one-field">
          @template.part.input(view = view, name = "url", label = "Website address", example = "example.com", mode = "url", main = true)
          <button class="button">Audit for free</button>
        </div>
        @template.part.message(view)
        <p class="hint">No sign-up. You may audit only a site that you run or have a legitimate interest in.</p>
      </form>
    </div>
    <figure class="specimen card flush">
      <figcaption class="eyebrow">An example</figcaption>
      <pre><span>1  User-agent: *</span><span>2  Allow: /</span><span>3  User-agent: OAI-SearchBot</span><mark>4  Disallow: /</mark></pre>
      <p class="cluster apart"><span><strong>Googlebot</strong> <span class="muted">line 2</span></span> <span class="badge good">Let in</span></p>
      <p class="cluster apart"><span><strong>ClaudeBot</strong> <span class="muted">line 2</span></span> <span class="badge good">Let in</span></p>
      <p class="cluster apart"><span><strong>OAI-SearchBot</strong> <span class="muted">line 4</span></span> <span class="badge error">Blocked</span></p>
    </figure>
  </section>

  <section class="points" aria-label="What you get">
    <div class="stack tight">
      <h2>What to fix first</h2>
      <p>Broken links, redirects, titles, canonicals, structured data and more. Each finding says why it matters and how to mend it.</p>
    </div>
    <div class="stack tight">
      <h2>Who may read you</h2>
      <p>A verdict for each search, assistant and training crawler. Try a change in the <a href="/robots-checker">AI crawler checker</a> before you publish it.</p>
    </div>
    <div class="stack tight">
      <h2>Evidence, not guesses</h2>
      <p>We keep the HTML behind every finding. What we could not see is listed as not checked, and never counts for or against you.</p>
    </div>
  </section>

  <section class="stack">
    <h2>Start free, then go as deep as you need</h2>
    <div class="grid">
      <div class="card stack">
        <h3>Free audit</h3>
        <p class="figure">$0</p>
        <ul class="ticks">
          <li>${Tier.FREE.maxPages} pages and ${Tier.FREE.linkChecks(0)} links</li>
          <li>The full AI crawler check</li>
          <li>A private report, erased after ${Limits.GUEST_RETENTION.toDays()} days</li>
        </ul>
      </div>
      <div class="card stack">
        <h3>Deep audit</h3>
        @if(view.settings().billed())
          <p class="figure">${prices.inDollars(1000L * prices.page())} <small>per 1,000 pages, with no subscription</small></p>
        @else
          <p class="figure">$0 <small>on this server</small></p>
        @endif
        <ul class="ticks">
          <li>Up to ${number(Tier.DEEP.maxPages)} pages, kept until you delete them</li>
          <li>Schedules, with an e-mail when something gets worse</li>
          <li>Score history, share links and an API</li>
        </ul>
        <p><a class="button quiet" href="${view.session() == null ? "/sign-in" : "/account"}">Run a deep audit</a></p>
      </div>
    </div>
  </section>
</div>
`)
