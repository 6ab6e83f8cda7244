@import dev.plumbline.service.billing.Posting
@import dev.plumbline.service.billing.Wallet
@import dev.plumbline.service.config.Prices
@import dev.plumbline.service.http.Slice
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
@param Wallet wallet
@param Slice<Posting> statement
!{var prices = view.settings().prices(); var offers = view.settings().offers();}
@template.layout.account(view = view, title = "Credits", tab = "Credits", content = @`
<section class="stack">
  <h1>Credits</h1>
  @template.part.message(view)
  @if(!view.settings().billed())
    <p class="empty">Audits on this server cost nothing, so you need no credits.</p>
  @else
    <div class="grid">
      <div class="card stack">
        <p class="figure" id="available">${number(wallet.available())} <small>available</small></p>
        @if(wallet.held() > 0)<p class="muted">${count(wallet.held(), "credit")} are held for running work. What it does not use comes back.</p>@endif
        @if(view.settings().stripe() == null)
          <p class="muted">This Plumbline sells no credits. The people who run it can grant you some.</p>
        @else
          <form class="cluster" method="post" action="/account/credits">
            @template.part.token(view)
            @for(int dollars : Prices.PACK_DOLLARS)
              <button class="button quiet" name="dollars" value="${dollars}">Buy ${number((long) dollars * prices.creditsPerDollar())} for ${"$" + dollars}</button>
            @endfor
          </form>
          <p class="hint">You pay on Stripe’s page, and we never see your card. Credits do not expire.</p>
        @endif
      </div>
      <div class="card flush">
        <table>
          <thead><tr><th scope="col">What you pay for</th><th scope="col" class="number">Credits</th></tr></thead>
          <tbody>
            <tr><td>A page that was read</td><td class="number">${prices.page()}</td></tr>
            <tr><td>A domain that answered an access check</td><td class="number">${prices.domain()}</td></tr>
            @if(offers.render())<tr><td>Rendering a page</td><td class="number">${prices.renderedPage()}</td></tr>@endif
            @if(offers.documents())<tr><td>A document that was read</td><td class="number">${prices.document()}</td></tr>@endif
            @if(offers.aiModels().size() > 0)<tr><td>An AI model’s answer</td><td class="number">${prices.aiAnswer()}</td></tr>@endif
            <tr><td>Link checks, errors and failed audits</td><td class="number">0</td></tr>
          </tbody>
        </table>
      </div>
    </div>
  @endif
</section>
@if(!statement.items().isEmpty())
  <section class="stack">
    <h2>Statement</h2>
    <ul class="rows card flush">
      @for(Posting posting : statement.items())
        <li>
          <div class="grow"><p class="url">${posting.description()}</p><p class="hint">${moment(posting.at())}</p></div>
          <div class="number"><strong>${signed(posting.credits())}</strong><p class="hint">${number(posting.balance())} left</p></div>
        </li>
      @endfor
    </ul>
    @if(statement.next() != null)<p><a href="/account/credits?cursor=${statement.next()}">Older lines</a></p>@endif
  </section>
@endif
`)
