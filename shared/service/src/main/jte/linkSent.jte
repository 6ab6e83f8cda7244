@import dev.plumbline.service.pages.View
@param View view
@param String email
@template.layout.page(view = view, title = "Check your e-mail", width = "slim", content = @`
<div class="stack">
  @if(view.settings().embedded())
    <h1>Check your terminal</h1>
    <p>This server sends no mail. The link for <strong class="url">${email}</strong> is printed where you ran <code>plumbline serve</code>.</p>
  @else
    <h1>Check your e-mail</h1>
    <p>We sent a link to <strong class="url">${email}</strong>.</p>
  @endif
  <p class="muted">It works once, for 15 minutes. <a href="/sign-in">Use another address</a></p>
</div>
`)
