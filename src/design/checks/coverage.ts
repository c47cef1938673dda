// Finds where a document treats each of the usual topics of a design, going by its headings and bold labels.
import type { DesignReview } from "../../findings/design-review.js";
import type { Document } from "../document.js";

// The patterns match headings in English, Spanish, Portuguese, French, German, Russian, Chinese, Japanese and Korean.
const TOPICS = {
  problem:
    /\b(?:problem|probl[eè]m|(?<!non.)goals?\b|motivat|motivaci|motivaç|background|context|purpose|objective|objeti|objectif|why\b|rationale|overview|visi[oó]n general|visão geral|summary|abstract|introdu|resum|résumé|prop[oó]sito|ziel|hintergrund|überblick|zusammenfassung)|проблем|цел[ьи]|контекст|обзор|问题|問題|(?<!非)目[标標]|目的|背景|概述|概要|动机|課題|ゴール|문제|(?<!비)목표|목적|배경|개요/i,
  scope:
    /\b(?:scope|non.?goals?|not (?:included|doing|changing)|requirements|alcance|escopo|requisitos|p[ée]rim[eè]tre|portée|umfang|abgrenzung|anforderungen)|границы|рамки|требования|范围|範圍|範囲|非目[标標]|不做|需求|スコープ|対象外|要件|범위|비목표|요구/i,
  architecture:
    /\b(?:archite[ck]t|arquitec?tura|design\b|approach|solution|proposal|proposed|components?\b|implementation|dise[nñ]o|soluci[oó]n|solução|componentes|conception|entwurf|lösung)|архитектур|решение|架构|架構|设计|設計|方案|アーキテクチャ|構成|方針|아키텍처|설계|구조/i,
  data: /\b(?:data\b|database|schemas?\b|storage|persistence|entities|datos|dados|esquema|données|daten)|данны[ех]|схема|数据|資料|表结构|存储|データ|スキーマ|데이터|스키마|저장/i,
  api: /\b(?:apis?\b|endpoints?|interfaces?\b|interfaz|contracts?\b|protocol|cli\b|routes\b|schnittstelle)|интерфейс|接口|介面|端点|インター?フェー?ス|エンドポイント|인터페이스|엔드포인트/i,
  errors:
    /\b(?:errors?\b|errores|erros?\b|erreurs?|failure|fallback|recovery|fehler)|ошибк|ошибок|错误|錯誤|异常|失[败敗]|エラー|例外|에러|오류|실패|예외/i,
  "edge cases":
    /\b(?:(?:edge|corner|special|boundary).(?:cases?|conditions)|caveats|casos (?:l[ií]mite|borde|extremos|especiales|de borda)|cas limites|randfälle|sonderfälle|grenzfälle)|(?:граничные|крайние) случаи|边界(?:情况|条件|场景)|边缘|エッジケース|境界(?:条件|値)|엣지|경계 ?조건/i,
  security:
    /\b(?:secur|sécur|threat|privacy|permissions?\b|authoriz|authoris|access control|seguridad|segurança|privacidad|permisos|sicherheit|datenschutz)|безопасност|安全|权限|隐私|セキュリティ|権限|보안|권한/i,
  tests:
    /\b(?:tests?\b|testing|testes|verification|acceptance|pruebas|verificaci|verificação|vérification|teststrategie|testplan)|тест|测试|測試|验证|验收|テスト|検証|테스트|검증/i,
  dependencies: /\b(?:dependenc|dependênc|dépendanc|prerequisites?|abhängigkeit)|зависимост|依赖|依賴|依存|의존/i,
  migration:
    /\b(?:migra[tcç]|roll.?out|roll.?back|upgrade|compatib|kompatib|breaking change|deployment|despliegue|déploiement)|миграци|совместимост|迁移|遷移|兼容|回滚|上线|移行|互換|マイグレーション|마이그레이션|호환|배포/i,
};

export type Topic = keyof typeof TOPICS;

const LABEL = /^\s{0,8}(?:[-*>] )?(?:\*\*|__)([^*\n]{1,40}?)(?:[:：](?:\*\*|__)|(?:\*\*|__)(?:[:：]|\s*$))/;

/**
 * Returns the line of the first heading on a topic, or else of the first bold label on it. The document's title and
 * empty sections do not count.
 */
export function topicLine({ sections, title, prose, lines }: Document, topic: Topic): number | undefined {
  const isAbout = (text = ""): boolean => TOPICS[topic].test(text.normalize());
  const isTitle = (at: number): boolean =>
    at === 0 && sections[0]?.heading === title && (sections[0].depth === 1 || sections[0].endLine === lines.length);
  return (
    sections.find((section, at) => !isTitle(at) && !section.empty && isAbout(section.heading)) ??
    prose.find(({ kind, line }) => kind === "paragraph" && isAbout(LABEL.exec(lines[line - 1] ?? "")?.[1]))
  )?.line;
}

/**
 * Lists where the design at `path` first treats each topic, and for a feature in which of its files. A missing topic is
 * not a finding, since no design needs them all.
 */
export function coverageOf(path: string, documents: readonly Document[]): DesignReview["coverage"] {
  return (Object.keys(TOPICS) as Topic[]).map((topic) => {
    for (const document of documents) {
      const line = topicLine(document, topic);
      if (line !== undefined) return { topic, line, ...(document.path !== path && { path: document.path }) };
    }
    return { topic };
  });
}
