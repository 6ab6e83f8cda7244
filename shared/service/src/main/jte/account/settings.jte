@import dev.plumbline.service.pages.View
@param View view
@template.layout.account(view = view, title = "Your account", tab = "Account", content = @`
<section class="stack">
  <h1>Your account</h1>
  <div class="card cluster apart">
    <p>Signed in as <strong class="url">${view.session().account().email()}</strong></p>
    @template.part.action(view, "/sign-out", "Sign out", "quiet")
  </div>
</section>
<section class="stack">
  <h2>Delete the account</h2>
  @template.part.message(view)
  <form class="card stack" method="post" action="/account/settings">
    @template.part.token(view)
    <p>This erases every audit with its evidence, and your projects, keys and unused credits. It cannot be undone.
      We keep only a record of each payment, which holds no name or address.</p>
    <div class="one-field">
      @template.part.input(view = view, name = "email", label = "Type your e-mail address to confirm", type = "email", main = true)
      <button class="button danger">Delete everything</button>
    </div>
  </form>
</section>
`)
