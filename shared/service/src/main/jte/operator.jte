@import dev.plumbline.core.audit.Limits
@import dev.plumbline.service.host.Challenge
@import dev.plumbline.service.pages.View
@param View view
@param Challenge challenge
@template.layout.page(view = view, title = "Controls for " + challenge.host(), width = "narrow", content = @`
<div class="stack roomy">
  <div class="page-head">
    <h1 class="url">Controls for ${challenge.host()}</h1>
    <p class="muted">Bookmark this page and keep its address private: it is your key for as long as the line below is published.</p>
  </div>
  @template.part.message(view)
  <section class="stack">
    <h2>1. Prove that you run it</h2>
    <div class="card stack">@template.part.proof(challenge)</div>
  </section>
  <form class="stack" method="post" action="${view.path()}">
    @template.part.token(view)
    <h2>2. Tell us what to do</h2>
    <fieldset class="card stack">
      <legend class="visually-hidden">Order</legend>
      @template.part.choice(view, "stop", "Stop running crawls", "Later audits can still start.")
      @template.part.choice(view, "block", "Block every request", "Stops running crawls too, and covers link checks from other sites.")
      @template.part.choice(view, "slow", "Slow every crawl", "Leaves the delay below between pages, whatever robots.txt says.")
      @template.part.choice(view, "lift", "Lift a block or a slow-down", "The standard policy applies again.")
      @template.part.choice(view, "erase", "Erase what you stored", "Every audit of this host goes, with its evidence, whoever ordered it.")
      <div class="one-field form-foot">
        @template.part.input(view = view, name = "seconds", label = "Seconds of delay, to slow us", example = "1 to " + Limits.MAX_CRAWL_DELAY_MILLIS / 1000, mode = "numeric")
        <button class="button">Check my proof and do it</button>
      </div>
    </fieldset>
  </form>
</div>
`)
