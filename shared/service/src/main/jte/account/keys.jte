@import dev.plumbline.service.account.ApiKeys
@import dev.plumbline.service.pages.View
@import java.util.List
@import static dev.plumbline.service.pages.Words.*
@param View view
@param List<ApiKeys.ApiKey> keys
@param String issued = null
@template.layout.account(view = view, title = "API keys", tab = "Keys", content = @`
<section class="stack">
  <div class="page-head">
    <h1>API keys</h1>
    <p class="muted">A key lets a script or the command line start audits, read them and spend your credits.</p>
  </div>
  @template.part.message(view)
  @if(issued != null)
    <div class="callout good stack tight">
      <label for="issued">Copy your new key now. It is not shown again.</label>
      <input class="copy" id="issued" readonly autofocus value="${issued}">
    </div>
  @endif
  <form class="card one-field" method="post" action="/account/keys">
    @template.part.token(view)
    @template.part.input(view = view, name = "name", label = "Name of a new key", example = "CI", main = true)
    <button class="button">Make a key</button>
  </form>
  @if(!keys.isEmpty())
    <ul class="rows card flush">
      @for(var key : keys)
        <li>
          <div class="grow"><strong class="url">${key.name()}</strong><p class="hint">Ends in ${key.endsWith()} · made ${moment(key.createdAt())}</p></div>
          @template.part.action(view, "/account/keys/" + key.id() + "/revoke", "Revoke", "danger small")
        </li>
      @endfor
    </ul>
  @endif
</section>
<section class="stack">
  <h2>Using a key</h2>
  <pre class="wrapped">export PLUMBLINE_API_KEY=…
plumbline audit example.com --server ${view.settings().link("")}</pre>
  <p class="muted">Or send it as <code>Authorization: Bearer …</code> to the routes in the <a href="/api/openapi.json">API description</a>.</p>
</section>
`)
