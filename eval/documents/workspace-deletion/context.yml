path: docs/plans/workspace-deletion-design.md
title: Design for self-service workspace deletion
description: |
  Owners should be able to delete their workspace without writing to support, with a grace period in which they can
  export or restore it. Billing has to stop. Our contract says that all content, backups included, is erased within 45
  days of the request.
files:
  CONTRIBUTING.md: |
    # Contributing

    - Jobs are rows in the main database and are retried until they succeed, so they must be safe to run twice.
    - Bulk deletes must be batched.
    - Logs must hold ids only, never names or content. They are kept for 90 days.
  app/controllers/concerns/access.rb: |
    module Access
      # Guards every page, API token and share link of a workspace. Guests and share-link visitors pass it too.
      def require_member!
        head :forbidden unless current_access&.workspace_id == params[:id].to_i
      end

      # Guards billing and exports.
      def require_owner!
        head :forbidden unless current_user&.memberships&.exists?(workspace_id: params[:id], role: "owner")
      end

      def require_recent_login!
        redirect_to reauthenticate_path if session[:authenticated_at] < 10.minutes.ago
      end
    end
  app/services/billing.rb: |
    # Both do nothing for a workspace with no live subscription.
    module Billing
      def self.set_renewal(workspace, on) = Provider.subscription(workspace)&.update(cancel_at_period_end: !on)
      def self.cancel(workspace) = Provider.subscription(workspace)&.cancel
    end
  app/services/file_store.rb: |
    # Holds uploads and exports. The bucket has no versions and no backup.
    module FileStore
      def self.prefix(workspace) = "workspaces/#{workspace.id}/"
      def self.put(workspace, name, io) = BUCKET.object(prefix(workspace) + name).put(body: io)
      def self.delete_prefix(workspace) = BUCKET.objects(prefix: prefix(workspace)).batch_delete!
    end
  app/services/search.rb: |
    # Holds the full text of every page, in one index for each workspace.
    module Search
      def self.add(page) = CLIENT.index(index: "ws-#{page.workspace_id}", id: page.id, body: { text: page.body })
      def self.drop(workspace) = CLIENT.indices.delete(index: "ws-#{workspace.id}", ignore_unavailable: true)
    end
  db/schema.rb: |
    ActiveRecord::Schema.define do
      create_table(:users) { |t| t.string :email }
      create_table(:workspaces) { |t| t.string :name }
      create_table(:memberships) { |t| t.references :workspace, :user; t.string :role }
      create_table(:pages) { |t| t.references :workspace; t.text :body }
      create_table(:comments) { |t| t.references :workspace, :page; t.text :body }
      create_table(:access_tokens) { |t| t.references :workspace; t.string :digest, :kind }
    end
