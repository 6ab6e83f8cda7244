@import dev.plumbline.service.pages.View
@param View view
@template.layout.page(view = view, title = "Sign in or open an account", width = "slim",
  description = "Sign in to Plumbline with a link sent to your e-mail address, to run deep audits, schedule them and use the API. There is no password.",
  content = @`
<div class="stack">
  <h1>Sign in</h1>
  <p class="muted">We send you a link, so there is no password. If you are new here, the same link opens your account.</p>
  <form class="card stack" method="post" action="/sign-in">
    @template.part.token(view)
    @template.part.message(view)
    @template.part.input(view = view, name = "email", label = "E-mail address", type = "email", example = "you@example.com", main = true)
    <button class="button">Send me a link</button>
  </form>
  <p class="hint">With an account you can audit a whole site, save its settings as a project, run it on a schedule and share the
    reports. We use your address for sign-in links, for the alerts that you ask for, and for receipts. You can delete the account,
    with all its audits, at any time.</p>
</div>
`)
