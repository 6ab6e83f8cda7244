@import dev.plumbline.service.host.Verifications
@import dev.plumbline.service.pages.View
@import java.util.List
@import static dev.plumbline.service.pages.Words.*
@param View view
@param List<Verifications.Claim> claims
@template.layout.account(view = view, title = "Verified sites", tab = "Sites", content = @`
<section class="stack">
  <div class="page-head">
    <h1>Verified sites</h1>
    <p class="muted">Prove that a host is yours, and you can crawl it faster, past its robots.txt or behind a staging password.</p>
  </div>
  @template.part.message(view)
  <form class="card one-field" method="post" action="/account/sites">
    @template.part.token(view)
    @template.part.input(view = view, name = "host", label = "Host", example = "staging.example.com", mode = "url", main = true)
    <button class="button">Get a token</button>
  </form>
  @for(var claim : claims)
    !{String self = "/account/sites/" + claim.id();}
    <section class="card stack">
      <div class="cluster apart">
        <h2 class="url">${claim.challenge().host()}</h2>
        @if(claim.verifiedAt() == null)<span class="badge warning">Not verified</span>@else<span class="badge good">Verified ${moment(claim.verifiedAt())}</span>@endif
      </div>
      @template.part.proof(claim.challenge())
      <div class="cluster">
        @template.part.action(view, self + "/check", "Check now", "small")
        @template.part.action(view, self + "/remove", "Remove", "danger small")
      </div>
    </section>
  @endfor
</section>
`)
