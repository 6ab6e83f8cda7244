@import dev.plumbline.service.pages.View
@import gg.jte.Content
@param View view
@param String title
@param String tab
@param Content content
@template.layout.page(view = view, title = title, content = @`
<div class="stack roomy">
  <nav class="tabs" aria-label="Account">
    @for(var link : View.ACCOUNT_TABS)
      <a href="${link.getValue()}" aria-current="${link.getKey().equals(tab) ? "page" : null}">${link.getKey()}</a>
    @endfor
  </nav>
  ${content}
</div>
`)
