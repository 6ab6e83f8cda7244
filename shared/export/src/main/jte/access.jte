@import dev.plumbline.core.access.*
@import dev.plumbline.export.html.MarkedLine
@import dev.plumbline.export.summary.*
@param AccessRow row
!{var lines = MarkedLine.of(row); var coverage = row.coverage();}
<div class="stack access">
  @if(row.effectivePolicy() != null)
    <div class="grid">
      @for(var use : row.effectivePolicy().uses())
        <div class="card stack tight">
          <div class="cluster apart">
            <h3>${Words.capitalised(use.use().words())}</h3>
            <span class="badge ${use.answer() == EffectivePolicy.Answer.YES ? "good" : use.use() == Use.TRAINING ? "notice" : "warning"}">${Words.capitalised(use.answer())}</span>
          </div>
          <p class="hint url">${Words.clip(use.sentence(), 400)}</p>
        </div>
      @endfor
    </div>
  @endif
  @for(String remark : BotGroup.remarks(row))<p class="callout warning url">${remark}</p>@endfor
  @if(row.audited())
    <div class="card flush">
      @for(BotGroup group : BotGroup.of(row.bots()))
        <details class="finding" open="${!group.blocked().isEmpty()}">
          <summary><strong>${group.label()}</strong><span class="badge ${group.tone().css()}">${group.verdict()}</span></summary>
          <div class="scroll"><table class="bots">
            <thead><tr><th>Bot</th><th>Verdict</th><th>Decided by</th>@if(coverage != null)<th class="number">Pages open</th>@endif</tr></thead>
            <tbody>
              @for(BotAccess bot : group.bots())
                <tr>
                  <th scope="row"><a href="${bot.docs()}" rel="noreferrer" title="${bot.purpose()}">${bot.token()}</a> <span class="hint">${bot.vendor()}</span></th>
                  <td><span class="badge ${group.tone(bot).css()}">${Words.capitalised(bot.verdict())}</span></td>
                  <td class="url">@if(bot.line() == null || lines.isEmpty())${BotGroup.reason(bot)}@else<a href="#line-${bot.line()}">${BotGroup.reason(bot)}</a>@endif</td>
                  @if(coverage != null)
                    <td class="number">${Words.number(coverage.bots().stream().filter(share -> share.token().equals(bot.token())).mapToInt(Coverage.Share::allowed).sum())} of ${Words.number(coverage.pages())}</td>
                  @endif
                </tr>
              @endfor
            </tbody>
          </table></div>
        </details>
      @endfor
      @if(coverage != null && !coverage.closed().isEmpty())
        <details class="finding">
          <summary><strong>Pages that are closed to some bots</strong></summary>
          <ul class="evidence">
            @for(var closed : coverage.closed().stream().limit(25).toList())
              <li class="url">
                ${Words.count(closed.count(), "page")} closed to ${Words.some(closed.bots(), 8, String::valueOf)}@if(closed.rule() != null) by ${Words.clip(closed.rule().cited(), 160)}@endif
                <p class="hint">${Words.clip(Words.some(closed.urls(), 10, url -> url.pathAndQuery()), 600)}</p>
              </li>
            @endfor
          </ul>
        </details>
      @endif
      @if(!lines.isEmpty())
        <details class="finding" open="${lines.size() <= 30}">
          <summary><strong>robots.txt</strong><span class="hint">with the deciding lines marked</span></summary>
          <ol class="robots">
            @for(MarkedLine line : lines)
              <li id="line-${line.number()}" value="${line.number()}">@if(line.decides().isEmpty())${line.text()}@else<mark class="${line.blocks() ? "warning" : "good"}">${line.text()}</mark> <span class="hint">${Words.some(line.decides(), 3, String::valueOf)}</span>@endif</li>
            @endfor
          </ol>
        </details>
      @endif
    </div>
  @endif
  <p class="hint">@if(row.llmsTxt() != null)llms.txt is ${row.llmsTxt().status().toString().replace("html-response", "a web page")}. @endif${AccessRow.CAVEAT}</p>
</div>
